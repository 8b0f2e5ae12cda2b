"""The routes under /tournaments."""

from service.api.tournaments import entrants, events, refereeing

SECTIONS = (events.tournaments, entrants.entrants, refereeing.refereeing)
