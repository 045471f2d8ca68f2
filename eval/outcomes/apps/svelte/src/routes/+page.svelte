<script lang="ts">
  import RecipeCard from "$lib/RecipeCard.svelte";
  import { recipes } from "$lib/recipes";
</script>

<h1>Recipes</h1>
<div class="grid">
  {#each recipes as recipe (recipe.id)}<RecipeCard {recipe} />{/each}
</div>

<style>
  .grid {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
    gap: 1rem;
  }
</style>
