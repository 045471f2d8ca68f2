import { useEffect, useState } from "react";
import { api, type Issue } from "./api";
import { Comments } from "./Comments";
import { IssueRow } from "./IssueRow";
import { useShortcuts } from "./useShortcuts";

export function Issues() {
  const [issues, setIssues] = useState<Issue[]>([]);
  const [query, setQuery] = useState("");
  const [status, setStatus] = useState("all");
  const [selected, setSelected] = useState<number | null>(null);

  useEffect(() => {
    api<Issue[]>("issues").then(setIssues);
  }, []);

  async function update(id: number, change: Partial<Issue>) {
    const saved = await api<Issue>(`issues/${id}`, "PATCH", change);
    setIssues((all) => all.map((issue) => (issue.id === id ? saved : issue)));
  }

  useShortcuts({
    c: () => selected && update(selected, { status: "closed" }),
    "/": () => document.getElementById("filter")?.focus(),
  });

  const shown = issues.filter(
    (issue) => issue.title.toLowerCase().includes(query.toLowerCase()) && (status === "all" || issue.status === status),
  );
  const current = issues.find((issue) => issue.id === selected);

  return (
    <>
      <h1 className="text-2xl font-bold">Issues</h1>
      <div className="my-3 flex flex-wrap items-center gap-2">
        <label htmlFor="filter">Filter</label>
        <input id="filter" className="input" value={query} onChange={(event) => setQuery(event.target.value)} />
        <label htmlFor="status">Status</label>
        <select id="status" className="input" value={status} onChange={(event) => setStatus(event.target.value)}>
          <option value="all">All</option>
          <option value="open">Open</option>
          <option value="closed">Closed</option>
        </select>
      </div>
      <div className="max-h-[70vh] transform-gpu overflow-auto rounded border border-slate-300">
        <table className="w-full">
          <thead className="sticky top-0 z-10 bg-slate-100">
            <tr>
              <th className="p-2 text-start">Title</th>
              <th className="p-2 text-start">State</th>
            </tr>
          </thead>
          <tbody>
            {shown.map((issue) => (
              <IssueRow key={issue.id} issue={issue} onSelect={() => setSelected(issue.id)} />
            ))}
          </tbody>
        </table>
      </div>
      {current && <Comments issue={current} />}
    </>
  );
}
