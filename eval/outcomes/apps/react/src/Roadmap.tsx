import { useEffect, useState } from "react";
import { api, type Goal } from "./api";

export function Roadmap() {
  const [goals, setGoals] = useState<Goal[]>([]);

  useEffect(() => {
    api<Goal[]>("goals").then(setGoals);
  }, []);

  return (
    <>
      <h1 className="text-2xl font-bold">Roadmap</h1>
      <ol aria-label="Goals" className="mt-3 space-y-2">
        {goals.map((goal) => (
          <li key={goal.id} className="flex items-center gap-3 rounded border border-slate-300 p-3">
            {goal.title}
          </li>
        ))}
      </ol>
    </>
  );
}
