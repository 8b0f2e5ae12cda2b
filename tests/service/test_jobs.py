"""Following, cancelling and recovering jobs."""

import json
from datetime import datetime

from rq.serializers import JSONSerializer

from riotact.data.limits import GAMES
from riotact.service.api.examples import SIMULATION
from riotact.service.api.polling import CALLER_WAITERS
from riotact.service.store.job import ATTEMPTS, LIFETIME, Job
from riotact.service.work.kinds import KINDS
from riotact.service.work.studies import FIRST_CHUNK
from riotact.workers.jobs import tasks
from riotact.workers.runtime.web import PROCESSES
from tests.service.harness import answered, eventually, problem
from tests.service.tables import SHORT


def take(store, job_id, ticket):
    """Take a ticket off its queue and begin its chunk, as a worker does."""
    for queue in store.queues.in_order():
        queue.remove(ticket)
    return store.jobs.begin(job_id, ticket)


def first_ticket(store, job_id):
    return store.jobs.get(job_id).chunks[0].ticket


def test_a_new_job_is_queued_and_has_no_result_yet(idle_server, idle_api):
    started = idle_api.post("/simulations", json=SIMULATION)
    job = started.json()
    assert started.status_code == 202
    assert (job["status"], job["progress"]) == ("queued", {"done": 0, "total": SIMULATION["games"]})
    assert idle_api.get(idle_server.url + started.headers["Location"]).json() == job
    assert problem(idle_api.get(f"/jobs/{job['id']}/result"), 409)["code"] == "job_unfinished"


def test_jobs_are_listed_newest_first(idle_api):
    made = [idle_api.start("/simulations", SHORT) for _ in range(5)]
    assert [job["id"] for job in idle_api.every("/jobs", limit=2)] == made[::-1]


def test_a_huge_job_queues_only_a_few_chunks_and_as_json(idle_server, idle_api):
    job = idle_api.start("/simulations", SIMULATION | {"games": GAMES})
    queued = [each for queue in idle_server.store.queues.in_order() for each in queue.jobs]
    ours = [each for each in queued if job in each.args]
    assert len(ours) == 2
    assert JSONSerializer.loads(ours[0].data)[0] == "riotact.workers.jobs.tasks.run_chunk"


def test_a_keys_first_job_wakes_each_worker_once(idle_server, idle_api):
    queues, workers = idle_server.store.queues, ["one", "two", "three"]
    for worker in workers:
        queues.register(worker)
    for _ in range(2):
        idle_api.start("/simulations", SIMULATION | {"games": GAMES})
    for worker in workers:
        queues.unregister(worker)
    calls = [each for each in queues.timers.jobs if each.func is tasks.wake]
    assert len(calls) == len(workers)


def test_a_small_job_overtakes_a_huge_one_which_can_be_cancelled(server, api):
    huge = api.start("/simulations", SIMULATION | {"games": GAMES})
    eventually(lambda: api.job(huge)["progress"]["done"])
    assert api.run("/simulations", SHORT).json()["games"] == 3
    assert api.job(huge)["status"] == "running"

    tickets = [chunk.ticket for chunk in server.store.jobs.get(huge).chunks]
    cancelled = api.delete(f"/jobs/{huge}").json()
    assert cancelled["status"] == "cancelled"
    eventually(lambda: server.store.queues.leased().isdisjoint(tickets))
    assert api.job(huge) == cancelled
    assert problem(api.get(f"/jobs/{huge}/result"), 409)["code"] == "job_cancelled"


def test_one_keys_backlog_does_not_hold_up_another_key(api, stranger):
    backlog = [api.start("/simulations", SIMULATION | {"games": GAMES}) for _ in range(40)]
    try:
        games = 2 * FIRST_CHUNK + 1  # so it has a chunk that is dealt later
        stranger.run("/simulations", SHORT | {"games": games})
        assert api.job(backlog[-1])["status"] == "queued"
    finally:
        for job in backlog:
            api.delete(f"/jobs/{job}")


def test_revoking_a_key_ends_its_jobs_and_its_waiting(server, api):
    job = api.start("/simulations", SIMULATION | {"games": GAMES})
    poll = server.send(f"/jobs/{job}/result?wait=30", dict(api.headers))
    with server.admin() as admin:
        admin.delete(f"/keys/{api.get('/me').json()['key']['id'].upper()}").raise_for_status()
    assert poll.getresponse().status == 401
    poll.close()
    eventually(lambda: server.store.jobs.get(job).status == "cancelled")


def test_the_first_ending_stands_and_then_the_job_expires(server, api):
    job_id = api.start("/simulations", SHORT)
    result = api.result(job_id).json()
    job = api.delete(f"/jobs/{job_id}").json()
    assert job["status"] == "finished"
    assert api.result(job_id).json() == result

    ended, expires = (datetime.fromisoformat(job[at]) for at in ("ended_at", "expires_at"))
    assert expires - ended == LIFETIME
    redis = server.store.redis
    lives = [redis.ttl(name) for name in redis.scan_iter(f"*{job_id}*")]
    assert len(lives) == 2
    assert all(0 < life <= LIFETIME.total_seconds() for life in lives)


def test_chunks_shrink_towards_the_end_so_that_workers_finish_together():
    job, sizes = Job("owner", "simulation", total=10_000, chunk_size=1000), []
    job.cut_chunks(2)
    while not job.ended:
        sizes.append((chunk := job.chunks[0]).size)
        job.count(chunk, chunk.size / 1000, concurrency=2)
    assert sizes == [1000] * 9 + [500, 250, 200, 50]


def test_a_chunk_run_twice_counts_once(idle_server, idle_api):
    store = idle_server.store
    games = FIRST_CHUNK + 1
    job_id = idle_api.start("/simulations", SHORT | {"games": games})
    for dealt in store.jobs.get(job_id).chunks:
        job, chunk = take(store, job_id, dealt.ticket)
        outcome = KINDS[job.kind].perform(store, job, chunk)
        for _ in range(2):
            store.jobs.finish(job_id, chunk, 1.0, outcome)
        assert idle_api.job(job_id)["progress"]["done"] == chunk.stop
        assert store.jobs.begin(job_id, dealt.ticket) is None
    result = idle_api.result(job_id).json()
    assert sum(result["wins"].values()) + result["draws"] == games


def test_a_job_whose_workers_keep_dying_fails_with_a_reason(idle_server, idle_api):
    store = idle_server.store
    job_id = idle_api.start("/simulations", SHORT)
    for _ in range(ATTEMPTS):
        assert take(store, job_id, first_ticket(store, job_id))
        store.jobs.sweep()
    assert take(store, job_id, first_ticket(store, job_id)) is None
    assert idle_api.job(job_id)["status"] == "failed"
    assert "its worker died" in problem(idle_api.get(f"/jobs/{job_id}/result"), 409)["detail"]


def test_a_job_that_keeps_raising_fails_and_blocks_no_other(server, api):
    job_id = api.start("/simulations", SIMULATION | {"games": GAMES})
    server.store.redis.hset(f"riotact:papers:{job_id}", "plan", "damaged")
    eventually(lambda: api.job(job_id, wait=30)["status"] == "failed")
    assert "a fault in the server" in api.job(job_id)["error"]
    assert api.run("/simulations", SHORT).json()["games"] == 3


def test_a_sweep_spares_chunks_that_are_queued_or_held(idle_server, idle_api):
    store = idle_server.store
    job_id = idle_api.start("/simulations", SIMULATION)
    held = first_ticket(store, job_id)
    take(store, job_id, held)
    store.queues.hold(held)
    before = store.jobs.get(job_id)
    store.jobs.sweep()
    assert store.jobs.get(job_id) == before


def test_restarts_do_not_use_up_a_chunks_attempts(idle_server, idle_api):
    store = idle_server.store
    job_id = idle_api.start("/simulations", SHORT)
    for _ in range(ATTEMPTS + 1):
        ticket = first_ticket(store, job_id)
        assert take(store, job_id, ticket)
        store.jobs.requeue(job_id, ticket)


def test_a_long_poll_ends_in_304_if_nothing_changes(idle_api):
    started = idle_api.post("/simulations", json=SHORT)
    route, etag = f"/jobs/{started.json()['id']}", started.headers["ETag"]
    assert idle_api.get(f"{route}?wait=1", headers={"If-None-Match": etag}).status_code == 304
    assert idle_api.get(f"{route}?wait=9999", headers={"If-None-Match": '"old"'}).status_code == 200


def test_long_polls_hear_of_a_change_and_starve_nobody(idle_server, idle_api):
    started = idle_api.post("/simulations", json=SHORT)
    route = f"/jobs/{started.json()['id']}"
    crowd = CALLER_WAITERS * PROCESSES + 4
    headers = {"If-None-Match": started.headers["ETag"], **idle_api.headers}
    polls = [idle_server.send(f"{route}?wait=30", headers) for _ in range(crowd)]
    eventually(lambda: len(answered(polls)) >= 4)
    turned_away = answered(polls)
    for response in [poll.getresponse() for poll in turned_away]:
        assert (response.status, response.headers["Retry-After"]) == (304, "1")
    assert idle_api.delete(route).json()["status"] == "cancelled"
    responses = [poll.getresponse() for poll in polls if poll not in turned_away]
    heard = [json.load(each)["status"] for each in responses if "Retry-After" not in each.headers]
    assert len(heard) >= CALLER_WAITERS
    assert set(heard) == {"cancelled"}
    for poll in polls:
        poll.close()
