const stories = document.querySelector('#stories');
const comments = document.querySelector('#comments');
const reply = document.querySelector('#reply');

function reverseStories() {
  stories.append(...[...stories.children].reverse());
}

function showComment({ author, posted, text }) {
  const item = document.createElement('li');
  const time = document.createElement('time');
  const body = document.createElement('p');
  time.dateTime = posted;
  time.textContent = posted.slice(0, 10);
  body.textContent = text;
  item.append(`${author}, `, time, body);
  comments.append(item);
}

document.querySelector('#reverse')?.addEventListener('click', reverseStories);

reply?.addEventListener('submit', (event) => {
  event.preventDefault();
  showComment({ author: 'You', posted: new Date().toISOString(), text: reply.elements.text.value });
  reply.reset();
});

if (comments) {
  fetch('/api/comments')
    .then((response) => response.json())
    .then((list) => list.forEach(showComment));
}
