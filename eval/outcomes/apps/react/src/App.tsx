import { Issues } from "./Issues";
import { Roadmap } from "./Roadmap";

export function App() {
  return (
    <div className="text-slate-900">
      <header className="sticky top-0 z-20 flex flex-wrap items-center gap-4 overflow-hidden bg-slate-100/95 p-3 backdrop-blur">
        <strong>Tracker</strong>
      </header>
      <div className="md:flex">
        <nav aria-label="Sections" className="flex shrink-0 gap-3 bg-slate-50 p-3 md:w-60 md:flex-col">
          <a href="/">Issues</a>
          <a href="/roadmap">Roadmap</a>
        </nav>
        <main className="min-w-0 flex-1 p-3">{location.pathname === "/roadmap" ? <Roadmap /> : <Issues />}</main>
      </div>
      <footer className="h-96 p-3">
        <a href="mailto:help@example.org">Get help</a>
      </footer>
    </div>
  );
}
