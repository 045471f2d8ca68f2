<script lang="ts">
  import { onMount } from "svelte";
  import { api, type BasketItem } from "$lib/api";

  let items = $state<BasketItem[]>([]);

  onMount(async () => {
    items = await api<BasketItem[]>("basket");
  });
</script>

<h1>Basket</h1>
<ul class="rows" aria-label="Basket">
  {#each items as item (item.id)}
    <li><span>{item.name}</span> <span>× {item.quantity}</span></li>
  {/each}
</ul>
<p>{items.reduce((sum, item) => sum + item.quantity, 0)} things in all</p>
