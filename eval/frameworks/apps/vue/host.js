import { createSSRApp, h, nextTick, onMounted, ref } from 'vue';

export function createHost(Example) {
  return createSSRApp({
    setup() {
      const mounted = ref(true);
      onMounted(() => {
        window.setMounted = (next) => {
          mounted.value = next;
          return nextTick();
        };
      });
      return () => ['first', 'second'].map((id) => h('div', { id }, mounted.value ? [h(Example)] : []));
    },
  });
}
