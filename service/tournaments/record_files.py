"""Opening a file that is sent as a report: text, or a game's VASSAL logs."""

from riotact.exporters.vassal.whole.recording import is_log, players_of_logs, record_of_logs
from riotact.scenarios.reader import Document
from riotact.tournaments.sent_records import SentRecord, open_text


def open_file(content: bytes) -> SentRecord:
    if not is_log(content):
        return open_text(content)
    logs = [("", content)]
    players = Document({"players": players_of_logs(logs)})
    return SentRecord(players, lambda scenario: record_of_logs(logs, Document(scenario)))
