<script lang="ts">
  import type { Recipe } from "./recipes";

  let { recipe }: { recipe: Recipe } = $props();
</script>

<article aria-label={recipe.name}>
  <h2>{recipe.name}</h2>
  <div class="photos">
    {#each recipe.photos as photo}<img src={photo.src} alt={photo.alt} />{/each}
  </div>
  <p>{recipe.story}</p>
  <p>Serves {recipe.serves}. Cooks in {recipe.minutes} minutes.</p>
  <h3>Ingredients</h3>
  <ul>
    {#each recipe.ingredients as { amount, name }}<li>{amount} {name}</li>{/each}
  </ul>
  <h3>Method</h3>
  <ol>
    {#each recipe.steps as step}<li>{step}</li>{/each}
  </ol>
</article>

<style>
  article {
    padding: 1rem;
    overflow: hidden;
    border: 1px solid #d9cbb8;
    border-radius: 0.75rem;
    transform: translateZ(0);
  }

  .photos {
    display: flex;
    gap: 0.5rem;
    overflow-x: auto;
  }

  .photos img {
    width: 6rem;
    height: 6rem;
    object-fit: cover;
  }
</style>
