import vue from "@vitejs/plugin-vue";
import browserslistToEsbuild from "browserslist-to-esbuild";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [vue()],
  build: { target: browserslistToEsbuild() },
});
