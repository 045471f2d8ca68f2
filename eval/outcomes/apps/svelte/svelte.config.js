import adapter from "@sveltejs/adapter-static";

export default { kit: { adapter: adapter({ pages: "dist" }), version: { name: "1" }, prerender: { crawl: false } } };
