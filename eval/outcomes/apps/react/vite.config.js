import tailwindcss from "@tailwindcss/vite";
import browserslistToEsbuild from "browserslist-to-esbuild";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [tailwindcss()],
  build: { target: browserslistToEsbuild() },
});
