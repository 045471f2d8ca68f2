"""The models that embed text at build time, behind one interface."""

from functools import cached_property
from typing import Any, Literal, Protocol

import numpy as np
from numpy.typing import NDArray

from skill.errors import SkillError, UsageError

from .gemini_api import GeminiApi

Vectors = NDArray[np.float32]
Task = Literal["query", "document"]
LOCAL_MODEL = "ibm-granite/granite-embedding-english-r2"
# The commit that the bundled tables were baked with. A teacher's name leaves it out, so after changing it, delete the
# embedding cache and retrain the word table.
REVISIONS = {LOCAL_MODEL: "47ea694b257b703fee9253d75c2b1f2985180498"}
GEMINI_MODEL = "gemini-embedding-001"


class Teacher(Protocol):
    name: str  # `kind:model`, recorded in the tables
    batch_size: int

    def embed(self, texts: list[str], task: Task) -> Vectors:
        """One unit vector a text, for at most `batch_size` texts."""


def normalise(vectors: NDArray[Any]) -> Vectors:
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-12), dtype=np.float32)


class Gemini:
    batch_size = 100  # the API's limit
    dimensions = 768
    max_bytes = 2048  # a token is at least a byte, so this is always within the API's 2,048 tokens
    short_reply_attempts = 3

    def __init__(self, model: str = GEMINI_MODEL, first_retry_seconds: float = 2.0) -> None:
        self.name = f"gemini:{model}"
        self.model = model
        self.api = GeminiApi(first_retry_seconds)

    def embed(self, texts: list[str], task: Task) -> Vectors:
        # Each text is its own Content: some models fuse a plain list of strings into one vector.
        contents = [{"parts": [{"text": text.encode()[: self.max_bytes].decode(errors="ignore")}]} for text in texts]
        config = {"task_type": f"RETRIEVAL_{task.upper()}", "output_dimensionality": self.dimensions}
        for _ in range(self.short_reply_attempts):
            reply = self.api.embed(model=self.model, contents=contents, config=config)
            rows = [embedding.values or [] for embedding in reply.embeddings or []]
            if [len(row) for row in rows] == [self.dimensions] * len(texts):
                return normalise(np.array(rows))  # the API normalises only its full 3,072 dimensions
        raise SkillError(f"Gemini kept returning short replies for {len(texts)} texts. Run again to resume.")


class Local:
    batch_size = 512
    max_tokens = 256
    tokens_at_once = 1024

    def __init__(self, model: str = LOCAL_MODEL) -> None:
        self.name = f"local:{model}"
        self.model_name = model

    @cached_property
    def model(self) -> Any:
        """Loaded on first use: a bake whose texts are all cached doesn't need it."""
        try:
            import torch
            from sentence_transformers import SentenceTransformer
        except ImportError:
            raise SkillError('Baking needs the `local` extra. In the checkout, run: pip install ".[local]"') from None
        # bfloat16 is two or three times as fast as float32 where the processor has it, and half as fast elsewhere.
        dtype = "bfloat16" if torch.cpu.get_capabilities().get("avx512_bf16") else "float32"
        revision = REVISIONS.get(self.model_name)  # any other model is taken at its latest
        try:
            model = SentenceTransformer(self.model_name, revision=revision, model_kwargs={"dtype": dtype})
        except (OSError, ValueError) as error:
            raise SkillError(f"Can't load the model {self.model_name}: {str(error).splitlines()[0]}") from None
        model.max_seq_length = min(model.max_seq_length, self.max_tokens)
        return model

    def embed(self, texts: list[str], task: Task) -> Vectors:
        encode = self.model.encode_query if task == "query" else self.model.encode_document
        # Texts with the same number of tokens go together: padding would otherwise take a third of the time.
        lengths = np.array([len(ids) for ids in self.model.tokenizer(texts, truncation=True)["input_ids"]])
        vectors: dict[str, Vectors] = {}
        for length in np.unique(lengths).tolist():
            group = [texts[at] for at in np.flatnonzero(lengths == length)]
            rows = encode(group, batch_size=self.tokens_at_once // length, show_progress_bar=False)
            vectors.update(zip(group, rows, strict=True))
        return normalise(np.array([vectors[text] for text in texts]))


def make_teacher(spec: str) -> Teacher:
    """`local`, `gemini`, or either with a model: `local:sentence-transformers/all-MiniLM-L6-v2`."""
    kind, _, model = spec.partition(":")
    if kind.lower() == "local":
        return Local(model or LOCAL_MODEL)
    if kind.lower() == "gemini":
        return Gemini(model or GEMINI_MODEL)
    raise UsageError(f"Unknown teacher {spec!r}. Use local, gemini, or local:MODEL.")
