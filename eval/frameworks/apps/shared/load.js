const globalSheets = import.meta.glob('./cases/*/styles.css');

/** The component that this page shows, from the result of `import.meta.glob`. Its `styles.css` loads too, if any. */
export async function loadExample(examples) {
  const folder = `/cases/${document.documentElement.dataset.case}/`;
  const inFolder = (modules) => Object.entries(modules).find(([path]) => path.includes(folder))?.[1];
  await inFolder(globalSheets)?.();
  return (await inFolder(examples)()).default;
}
