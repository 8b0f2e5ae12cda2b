"""The shapes of requests and answers. Those of documents come from `riotact.scenarios.schemas`."""
