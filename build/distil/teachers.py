"""The models that embed text at build time, behind one interface."""

import os
from functools import cached_property
from typing import Any, Literal, Protocol

import numpy as np
from numpy.typing import NDArray

from skill.errors import SkillError, UsageError

Vectors = NDArray[np.float32]
Task = Literal["query", "document"]
LOCAL_MODEL = "ibm-granite/granite-embedding-english-r2"
GEMINI_MODEL = "gemini-embedding-001"


class Teacher(Protocol):
    name: str  # `kind:model`, recorded in the tables
    batch_size: int

    def embed(self, texts: list[str], task: Task) -> Vectors:
        """One unit vector a text, for at most `batch_size` texts."""


def normalise(vectors: NDArray[Any]) -> Vectors:
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-12), dtype=np.float32)


def missing_extra(extra: str) -> SkillError:
    return SkillError(f'Baking needs the `{extra}` extra. In the checkout, run: pip install ".[{extra}]"')


def gemini_client(first_retry_seconds: float = 2.0) -> Any:
    """A google-genai client that retries rate limits and server errors. It honours GOOGLE_GEMINI_BASE_URL."""
    key = os.environ.get("GEMINI_API_KEY") or os.environ.get("GOOGLE_API_KEY")
    if not key:
        raise SkillError("Gemini needs a key: set GEMINI_API_KEY.")
    try:
        from google import genai
    except ImportError:
        raise missing_extra("gemini") from None
    retries = genai.types.HttpRetryOptions(attempts=8, initial_delay=first_retry_seconds, jitter=first_retry_seconds)
    return genai.Client(api_key=key, http_options=genai.types.HttpOptions(retry_options=retries, timeout=120_000))


def gemini_failures() -> tuple[type[Exception], ...]:
    from google.genai.errors import APIError
    from httpx2 import HTTPError

    return APIError, HTTPError


class Gemini:
    batch_size = 100  # the API's limit
    dimensions = 768
    max_bytes = 2048  # a token is at least a byte, so this is always within the API's 2,048 tokens
    short_reply_attempts = 3

    def __init__(self, model: str = GEMINI_MODEL, first_retry_seconds: float = 2.0) -> None:
        self.name = f"gemini:{model}"
        self.model = model
        self.client = gemini_client(first_retry_seconds)

    def embed(self, texts: list[str], task: Task) -> Vectors:
        # Each text is its own Content: some models fuse a plain list of strings into one vector.
        contents = [{"parts": [{"text": text.encode()[: self.max_bytes].decode(errors="ignore")}]} for text in texts]
        config = {"task_type": f"RETRIEVAL_{task.upper()}", "output_dimensionality": self.dimensions}
        for _ in range(self.short_reply_attempts):
            try:
                reply = self.client.models.embed_content(model=self.model, contents=contents, config=config)
            except gemini_failures() as error:
                raise SkillError(f"Gemini failed: {' '.join(str(error).split())[:200]}. Run again to resume.") from None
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
            raise missing_extra("local") from None
        # bfloat16 is two or three times as fast as float32 where the processor has it, and half as fast elsewhere.
        dtype = "bfloat16" if torch.cpu._is_avx512_bf16_supported() else "float32"
        try:
            model = SentenceTransformer(self.model_name, model_kwargs={"dtype": dtype})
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
