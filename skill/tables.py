"""The container for baked data: hash tables that are read, and checksummed, one bucket at a time.

docs/table-format.md specifies it.
"""

from __future__ import annotations

import mmap
from struct import Struct
from zlib import crc32

from .errors import SkillError

MAGIC = b"MWTABLE\0"
VERSION = 1
HEADER = Struct("<8sIIII")  # magic, version, file size, content id, number of parts
PART = Struct("<16sII")  # name, number of buckets, offset of the first slot
SLOT = Struct("<III")  # a bucket's offset, length and checksum
ENTRY = Struct("<BI")  # key length, value length
CHECKSUM = Struct("<I")
# A look-up checksums and walks one bucket. Smaller buckets would need a larger directory.
BUCKET_BYTES = 2048
BUCKET_ENTRIES = 16


def seed(content_id: int, slot_offset: int) -> int:
    """Ties a bucket's checksum to its file and place, so that a zeroed, moved or foreign slot can't pass."""
    return (content_id ^ slot_offset) | 0x80000000


def pack(parts: dict[str, dict[str, bytes]]) -> bytes:
    """Part names take at most 16 bytes, and keys 255."""
    grouped: list[list[bytes]] = []
    for entries in parts.values():
        by_size = min(len(entries), sum(map(len, entries.values())) // BUCKET_BYTES)
        count = max(1, by_size, len(entries) // BUCKET_ENTRIES)
        buckets: list[list[bytes]] = [[] for _ in range(count)]
        for name, value in sorted(entries.items()):
            key = name.encode()
            buckets[crc32(key) % count] += [ENTRY.pack(len(key), len(value)), key, value]
        grouped.append([b"".join(bucket) for bucket in buckets])
    body = b"".join(bucket for group in grouped for bucket in group)
    content_id = crc32(body)
    slot_offset = HEADER.size + PART.size * len(parts) + CHECKSUM.size
    offset = slot_offset + SLOT.size * sum(map(len, grouped))
    header = HEADER.pack(MAGIC, VERSION, offset + len(body), content_id, len(parts))
    slots = []
    for name, group in zip(parts, grouped):
        header += PART.pack(name.encode(), len(group), slot_offset)
        for bucket in group:
            slots.append(SLOT.pack(offset, len(bucket), crc32(bucket, seed(content_id, slot_offset))))
            offset += len(bucket)
            slot_offset += SLOT.size
    return b"".join([header, CHECKSUM.pack(crc32(header)), *slots, body])


class Table:
    def __init__(self, path: str, content: bytes | None = None) -> None:
        """Open the file at `path`, or with `content`, a table that isn't written yet."""
        self.path = path
        self.checked: dict[int, dict[bytes, bytes]] = {}  # the buckets read so far, by slot
        self.data = content or self.map_file()
        if len(self.data) < HEADER.size or self.data[: len(MAGIC)] != MAGIC:
            raise self.damaged("it isn't a table")
        _, version, size, self.content_id, count = HEADER.unpack_from(self.data)
        if version != VERSION:
            raise SkillError(f"{path} has table format {version}, and this release reads {VERSION}. Update the skill.")
        if size != len(self.data):
            raise self.damaged(f"it has {len(self.data)} bytes, not {size}")
        end = HEADER.size + PART.size * count
        if self.data[end : end + CHECKSUM.size] != CHECKSUM.pack(crc32(self.data[:end])):
            raise self.damaged("its header's checksum is wrong")
        described = PART.iter_unpack(self.data[HEADER.size : end])
        self.parts = {name.rstrip(b"\0").decode(): (buckets, first) for name, buckets, first in described}

    def map_file(self) -> mmap.mmap:
        try:
            with open(self.path, "rb") as file:
                return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        except ValueError:
            raise self.damaged("it is empty") from None
        except OSError as error:
            fix = "Reinstall the skill, or give --data a baked folder."
            raise SkillError(f"Can't read {self.path}: {error.strerror}. {fix}") from None

    def damaged(self, how: str) -> SkillError:
        return SkillError(f"{self.path} is damaged: {how}. Reinstall the skill, or bake it again.")

    def layout(self, part: str) -> tuple[int, int]:
        if part not in self.parts:
            raise self.damaged(f"it has no {part}")
        return self.parts[part]

    def bucket(self, slot_offset: int) -> dict[bytes, bytes]:
        offset, length, checksum = SLOT.unpack_from(self.data, slot_offset)
        raw = self.data[offset : offset + length]
        if len(raw) != length or crc32(raw, seed(self.content_id, slot_offset)) != checksum:
            raise self.damaged("a checksum is wrong")
        entries = {}
        end = 0
        while end < length:
            key_length, value_length = ENTRY.unpack_from(raw, end)
            start = end + ENTRY.size + key_length
            end = start + value_length
            entries[raw[start - key_length : start]] = raw[start:end]
        return entries

    def get(self, part: str, name: str) -> bytes | None:
        count, first = self.layout(part)
        key = name.encode(errors="replace")
        slot_offset = first + SLOT.size * (crc32(key) % count)
        if slot_offset not in self.checked:
            self.checked[slot_offset] = self.bucket(slot_offset)
        return self.checked[slot_offset].get(key)

    def require(self, part: str, name: str) -> bytes:
        value = self.get(part, name)
        if value is None:
            raise self.damaged(f"it has no {name} among its {part}")
        return value

    def items(self, part: str) -> dict[str, bytes]:
        count, first = self.layout(part)
        buckets = (self.bucket(first + SLOT.size * number) for number in range(count))
        return {key.decode(): value for bucket in buckets for key, value in bucket.items()}
