import { useEffect, useState, type FormEvent } from "react";
import { api, type Comment, type Issue } from "./api";

export function Comments({ issue }: { issue: Issue }) {
  const [comments, setComments] = useState<Comment[]>([]);
  const [draft, setDraft] = useState("");

  useEffect(() => {
    api<Comment[]>(`comments?issue=${issue.id}`).then(setComments);
  }, [issue.id]);

  async function post(event: FormEvent) {
    event.preventDefault();
    const saved = await api<Comment>("comments", "POST", { issue: issue.id, text: draft });
    setComments([...comments, saved]);
    setDraft("");
  }

  return (
    <section aria-label="Comments" className="mt-4">
      <h2 className="font-bold">Comments on {issue.title}</h2>
      <ul>
        {comments.map((comment) => (
          <li key={comment.id}>{comment.text}</li>
        ))}
      </ul>
      <form onSubmit={post} className="mt-2 flex flex-wrap gap-2">
        <textarea
          aria-label="New comment"
          className="input"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        <button className="btn">Post</button>
      </form>
    </section>
  );
}
