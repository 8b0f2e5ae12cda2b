"""Delivering a webhook's next message: take a lease, send, and record what came of it.

If the sender dies in between, the lease runs out and the message is sent again.
"""

import time
from datetime import UTC, datetime
from functools import partial

import standardwebhooks
from redis.client import Pipeline

from riotact.service.store import Store
from riotact.service.store.webhook import AttemptView, Delivery, Response, Status, Subscription
from riotact.service.store.when_full import transact_even_if_full
from riotact.service.webhooks import posting
from riotact.service.webhooks.formats import body_of, url_for
from riotact.stamps import timestamp

LEASE_SECONDS = 2 * posting.TIMEOUT_SECONDS


def deliver_next(store: Store, webhook_id: str) -> bool:
    """False if it has nothing that is due. Delivering frees room, so a full store allows it."""
    taken = transact_even_if_full(store.redis, partial(_take, store, webhook_id))
    if taken is None:
        return False
    subscription, delivery = taken
    at, started = time.time(), time.monotonic()
    response = _send(subscription, delivery, store.webhooks.allowed_hosts())
    attempt = AttemptView(
        message_id=delivery.id,
        at=timestamp(at),
        outcome="given_up" if response.error else "delivered",
        status=response.status,
        error=response.error,
        milliseconds=round(1000 * (time.monotonic() - started)),
        message=delivery.payload,
    )
    record = partial(_record, store, webhook_id, delivery, response, attempt)
    transact_even_if_full(store.redis, record)
    return True


def _take(store: Store, webhook_id: str, pipe: Pipeline) -> tuple[Subscription, Delivery] | None:
    webhooks, now = store.webhooks, store.clock.read().play_time
    webhook = webhooks.watch(pipe, webhook_id)
    if webhook is None or (due := webhooks.due_at(webhook)) is None or due > now:
        return None
    pipe.multi()
    if store.keys.get(webhook.account) is None:  # a revoked key's token, until it is handed over
        webhooks.park(pipe, webhook)
        return None
    webhook.leased_until = now + LEASE_SECONDS
    webhooks.put(pipe, webhook)
    return webhook.subscription, webhooks.first(webhook_id)


def _send(subscription: Subscription, delivery: Delivery, allowed: list[str]) -> Response:
    body, now = body_of(delivery.payload, subscription.format), datetime.now(UTC)
    signer = standardwebhooks.Webhook(subscription.secret)
    headers = {
        "Content-Type": "application/json",
        "User-Agent": "riotact",
        "Connection": "close",
        "webhook-id": delivery.id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": signer.sign(delivery.id, now, body.decode()),
    }
    return posting.post(url_for(subscription.url, subscription.format), headers, body, allowed)


def _record(
    store: Store,
    webhook_id: str,
    delivery: Delivery,
    response: Response,
    attempt: AttemptView,
    pipe: Pipeline,
) -> None:
    webhooks = store.webhooks
    webhook = webhooks.watch(pipe, webhook_id)
    if webhook is None:
        return
    retry = webhook.note(delivery, response, store.clock.read().play_time)
    held = webhooks.holds(webhook_id, delivery)  # or a full queue has dropped it meanwhile
    if webhook.status == Status.DISABLED:
        webhook.dropped += webhooks.waiting(webhook_id) - held
    pipe.multi()
    if retry is None or retry[1]:
        webhooks.remove(pipe, webhook_id, delivery)
    if held and retry:
        attempt = attempt | {"outcome": "will_retry"}
        if retry[1]:
            webhooks.set_aside(pipe, webhook_id, *retry)
    webhooks.log_attempt(pipe, webhook_id, attempt)
    webhooks.put(pipe, webhook)
