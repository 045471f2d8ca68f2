<script lang="ts">
  import { add, list, remove } from "$lib/list.svelte";

  let text = $state("");

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (text.trim()) add(text.trim());
    text = "";
  }
</script>

<h1>Shopping list</h1>
<form onsubmit={submit}><label>New item <input bind:value={text} /></label> <button>Add</button></form>
<ul class="rows" aria-label="Shopping list">
  {#each list.items as item, index}
    <li>
      <label><input type="checkbox" /> {item}</label>
      <button aria-label="Remove {item}" onclick={() => remove(index)}>Remove</button>
    </li>
  {/each}
</ul>
