<script>
  import { flushSync, onMount } from 'svelte';

  let { Example } = $props();
  let mounted = $state(true);
  onMount(() => {
    window.setMounted = (next) => flushSync(() => (mounted = next));
  });
</script>

<div id="first">{#if mounted}<Example />{/if}</div>
<div id="second">{#if mounted}<Example />{/if}</div>
