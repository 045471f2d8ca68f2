import { browser } from "$app/environment";

const KEY = "shopping-list";

export const list = $state<{ items: string[] }>({
  items: browser ? JSON.parse(localStorage.getItem(KEY) ?? "[]") : [],
});

export function add(item: string) {
  list.items.push(item);
  localStorage.setItem(KEY, JSON.stringify(list.items));
}

export function remove(index: number) {
  list.items.splice(index, 1);
  localStorage.setItem(KEY, JSON.stringify(list.items));
}
