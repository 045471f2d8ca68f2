<script lang="ts">
  import "../app.css";

  let { children } = $props();
</script>

<header>
  <strong>Pantry</strong>
  <nav aria-label="Site"><a href="/">Recipes</a> <a href="/basket">Basket</a> <a href="/list">Shopping list</a></nav>
</header>
<main>{@render children()}</main>
<footer><a href="mailto:cook@example.org">Write to us</a></footer>

<style>
  header {
    position: sticky;
    top: 0;
    z-index: 10;
    padding: 1rem;
    background: #f8efe2;
  }

  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 1rem;
  }

  footer {
    height: 30rem;
  }
</style>
