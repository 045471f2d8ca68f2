export type Recipe = {
  id: number;
  name: string;
  story: string;
  serves: number;
  minutes: number;
  ingredients: { amount: number; name: string }[];
  steps: string[];
  photos: { src: string; alt: string }[];
};

export const recipes: Recipe[] = [
  {
    id: 1,
    name: "Lentil soup",
    serves: 4,
    minutes: 25,
    story:
      "My grandmother made this every Monday, from whatever the weekend had left. ".repeat(6) +
      "She never wrote it down.",
    ingredients: [
      { amount: 1500, name: "ml stock" },
      { amount: 0.1, name: "kg lentils" },
      { amount: 2, name: "onions" },
    ],
    steps: ["Soften the onions.", "Simmer until thick."],
    photos: [
      { src: "/img/1600x900.svg", alt: "Soup in the pot" },
      { src: "/img/900x1600.svg", alt: "Soup on the ladle" },
      { src: "/img/1200x1200.svg", alt: "Soup at the table" },
    ],
  },
  {
    id: 2,
    name: "Flatbread",
    serves: 2,
    minutes: 2,
    story: "Quick enough for a weekday, and good with almost anything that has a sauce to mop up at the end.",
    ingredients: [
      { amount: 250, name: "g flour" },
      { amount: 0.5, name: "tsp salt" },
    ],
    steps: ["Knead the dough.", "Cook in a dry pan."],
    photos: [
      { src: "/img/1400x900.svg", alt: "Bread in the pan" },
      { src: "/img/1000x900.svg", alt: "Bread on the board" },
    ],
  },
];
