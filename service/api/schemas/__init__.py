"""The shapes of requests and answers. Those of documents come from `scenarios.schemas`."""
