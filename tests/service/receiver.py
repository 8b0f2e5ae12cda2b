"""A receiver of webhooks on loopback, which verifies them with the standardwebhooks library."""

import json
import threading
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from socketserver import TCPServer

from standardwebhooks import Webhook

from riotact.service.store import webhooks
from tests.service.harness import eventually, ok

ALLOW = "--webhook-allow", "127.0.0.1"


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.requests[self.path].append(self)
        if answer := self.server.answers.get(self.path, lambda _: 204)(self):
            status, headers = answer if isinstance(answer, tuple) else (answer, {})
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()

    def log_message(self, *_):
        pass


class Receiver(ThreadingHTTPServer):
    """`answers` has a function of the request for a path. It gives a status, and any headers."""

    request_queue_size = 100

    def __init__(self, tls=None):
        super().__init__(("127.0.0.1", 0), Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests, self.answers, self._paths = defaultdict(list), {}, count()
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def server_bind(self):
        TCPServer.server_bind(self)  # with no lookup of its name
        self.server_port = self.server_address[1]

    def handle_error(self, *_):
        """Senders hang up on it, and are killed."""

    def subscribe(self, client, answer=None, **request):
        path = f"/{next(self._paths)}"
        if answer:
            self.answers[path] = answer
        made = ok(client.post("/webhooks", json={"url": self.url + path, **request}))
        query = "?wait=true" if request.get("format") == "discord" else ""
        return Hook(client, made, self.requests[path + query])


class Hook:
    def __init__(self, client, made, requests):
        self.client, self.made, self.requests = client, made, requests
        self.id, self.route = made["id"], f"/webhooks/{made['id']}"

    def read(self):
        return ok(self.client.get(self.route))

    def attempts(self, least=0):
        """Oldest first, once there are so many."""

        def enough():
            found = ok(self.client.get(self.route + "/attempts"))["items"]
            return len(found) >= least and [found[::-1]]

        return eventually(enough)[0]

    def post(self, action):
        return self.client.post(f"{self.route}/{action}")

    def bodies(self):
        verifier = Webhook(self.made["secret"])
        return [verifier.verify(each.body, dict(each.headers)) for each in list(self.requests)]

    def heard(self):
        """All that it was sent, once nothing waits."""
        eventually(lambda: not self.read()["waiting"])
        return self.bodies()

    def types(self):
        return [body["type"] for body in self.heard()]

    def hold(self, store):
        """Suspend its subscriber's webhooks, so that their messages stay in their queues."""
        with store.redis.pipeline() as pipe:
            webhooks.suspend(pipe, store.webhooks.get(self.id).subscription.subscriber)
            pipe.execute()
        return self

    def queued(self, store):
        """The type and data of what waits to be sent."""
        stored = store.redis.zrange(f"{webhooks.PREFIX}{self.id}:queue", 0, -1)
        payloads = [json.loads(each)["payload"] for each in stored]
        return [(each["type"], each["data"]) for each in payloads]
