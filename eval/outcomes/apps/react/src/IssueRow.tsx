import type { Issue } from "./api";

type Props = { issue: Issue; onSelect: () => void };

export function IssueRow({ issue, onSelect }: Props) {
  return (
    <tr className="border-t border-slate-200 hover:bg-slate-50">
      <td className="p-2">
        <button className="text-start underline" onClick={onSelect}>
          {issue.title}
        </button>
      </td>
      <td className="p-2">{issue.status}</td>
    </tr>
  );
}
