"""Teacher vectors by content hash, saved a batch at a time so that an interrupted bake resumes."""

import hashlib
import os
import sqlite3
from contextlib import closing
from pathlib import Path

import numpy as np
from tqdm import tqdm

from skill.errors import SkillError

from .teachers import Task, Teacher, Vectors


def cache_folder() -> Path:
    default = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "modern-web"
    return Path(os.environ.get("MODERN_WEB_CACHE") or default)


def embed(teacher: Teacher, texts: list[str], task: Task, label: str) -> Vectors:
    """Vectors come back through the cache's float16 even when fresh, so a resumed bake gives the same bytes."""
    path = cache_folder() / "embeddings-v1.sqlite"
    path.parent.mkdir(parents=True, exist_ok=True)
    keys = {text: hashlib.sha256(f"{teacher.name}\0{task}\0{text}".encode()).digest() for text in texts}
    try:
        with closing(sqlite3.connect(path, timeout=120)) as cache:
            cache.execute("CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB)")
            rows = (
                (t, cache.execute("SELECT vector FROM vectors WHERE key = ?", [k]).fetchall()) for t, k in keys.items()
            )
            found = {text: row[0][0] for text, row in rows if row}
            missing = sorted(keys.keys() - found.keys(), key=lambda text: (len(text), text))
            with tqdm(total=len(missing), desc=f"Embedding {label}", disable=not missing, mininterval=2) as progress:
                for start in range(0, len(missing), teacher.batch_size):
                    batch = missing[start : start + teacher.batch_size]
                    found.update(zip(batch, map(bytes, teacher.embed(batch, task).astype("<f2")), strict=True))
                    with cache:
                        cache.executemany("REPLACE INTO vectors VALUES (?, ?)", [(keys[t], found[t]) for t in batch])
                    progress.update(len(batch))
    except sqlite3.Error as error:
        raise SkillError(f"The embedding cache {path} is unusable ({error}). Delete it, and bake again.") from None
    return np.array([np.frombuffer(found[text], "<f2") for text in texts], dtype=np.float32)
