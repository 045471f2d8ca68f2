const basketCount = document.querySelector('#basket-count');
const search = document.querySelector('#search');

function showBasket() {
  basketCount.textContent = localStorage.getItem('basket') ?? '0';
}

function addToBasket() {
  localStorage.setItem('basket', Number(localStorage.getItem('basket')) + 1);
  showBasket();
}

function filterProducts() {
  for (const item of document.querySelectorAll('#products > li')) {
    item.hidden = !item.querySelector('h3').textContent.toLowerCase().includes(search.value.toLowerCase());
  }
}

function deleteOrder(row) {
  row.remove();
}

showBasket();
search?.addEventListener('input', filterProducts);
for (const button of document.querySelectorAll('.add')) {
  button.addEventListener('click', addToBasket);
}
for (const button of document.querySelectorAll('.delete')) {
  button.addEventListener('click', () => deleteOrder(button.closest('tr')));
}
