"""Answers that are large and seldom change."""

import gzip
import hashlib

from flask import Response, request


def bulky(response: Response) -> Response:
    """With an ETag, and compressed if the caller allows and it helps."""
    content = response.get_data()
    response.set_etag(hashlib.sha256(content).hexdigest()[:16], weak=True)
    response.vary.update(["Accept-Encoding", "Authorization"])
    response.cache_control.no_cache = True
    if "Authorization" in request.headers:
        response.cache_control.private = True
    if response.mimetype != "image/png" and request.accept_encodings["gzip"]:
        response.set_data(gzip.compress(content, compresslevel=3))
        response.content_encoding = "gzip"
    response.make_conditional(request)
    return response
