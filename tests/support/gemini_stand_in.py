"""A loopback server that speaks enough of the Gemini API, and enforces its limits."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from fake_teacher import text_vector

KEY = "stand-in-key"


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.calls.append(body)
        fault = self.server.faults.pop(0) if self.server.faults else None
        if self.headers["x-goog-api-key"] != KEY:
            self.refuse(400, "API key not valid")
        elif "/publishers/" in self.path:
            self.refuse(404, f"{self.path} is a path of Vertex AI")
        elif fault == "drop":
            self.close_connection = True
        elif fault == "cut":
            self.send_bytes(200, b'{"embed', length=100)
        elif isinstance(fault, bytes):
            self.send_bytes(200, fault, len(fault))
        elif isinstance(fault, int):
            self.refuse(fault, "scripted failure")
        elif self.path.endswith(":generateContent"):
            text = self.server.judge(json.loads(body["contents"][0]["parts"][0]["text"]))
            candidate = {"content": {"role": "model", "parts": [{"text": text}]}}
            self.send(200, {"candidates": [candidate], "modelVersion": self.server.answering_model})
        else:
            self.embed(body["requests"], fault)

    def embed(self, requests, fault):
        texts = [request["content"]["parts"][0]["text"] for request in requests]
        if len(requests) > 100:
            self.refuse(400, "at most 100 requests can be in one batch")
        elif not all(0 < len(text.encode()) <= 2048 for text in texts):  # as if every byte were a token
            self.refuse(400, "input is empty or over 2048 tokens")
        elif not all(128 <= request["outputDimensionality"] <= 3072 for request in requests):
            self.refuse(400, "bad output dimensionality")
        elif not all(request["taskType"] in ("RETRIEVAL_QUERY", "RETRIEVAL_DOCUMENT") for request in requests):
            self.refuse(400, "bad task type")
        else:
            size = requests[0]["outputDimensionality"]
            rows = [{"values": (0.5 * text_vector(text, size)).round(5).tolist()} for text in texts]  # not unit length
            self.send(200, {"embeddings": rows[:-1] if fault == "short" else rows})

    def refuse(self, status, message):
        self.send(status, {"error": {"code": status, "message": message}})

    def send(self, status, body):
        content = json.dumps(body).encode()
        self.send_bytes(status, content, len(content))

    def send_bytes(self, status, content, length):
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(length))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *args):
        pass


def start():
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.calls, server.faults = [], []
    server.answering_model = "stand-in-model"
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    return server
