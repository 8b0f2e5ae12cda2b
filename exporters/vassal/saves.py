"""A position as a saved game."""

from collections import defaultdict
from collections.abc import Iterator

from engine.board import NOWHERE
from engine.markers import GAS
from engine.position import Position
from exporters.art.cards import card_centre
from exporters.art.maps import centre
from exporters.vassal import pieces
from exporters.vassal.archive import save_archive
from exporters.vassal.images import Images
from exporters.vassal.joining import ESCAPE, TAB, join
from exporters.vassal.main_map import MAP_NAME, Point
from exporters.vassal.seats import Phases
from exporters.vassal.traits import Piece


def saved_game(position: Position, board_name: str, images: Images, phases: Phases) -> bytes:
    """A `.vsav` for the module that has this board, these images and these phases."""
    commands = (
        "begin_save",
        *_cards(position, images),
        *_stacks(position, images),
        join(TAB, f"{MAP_NAME}BoardPicker", join("/", board_name), 0, 0),
        _turn(position, phases),
        "end_save",
    )
    return save_archive(join(ESCAPE, *commands))


def _cards(position: Position, images: Images) -> Iterator[str]:
    """Alone among pieces, they are in no stack."""
    for side in position.scenario.sides:
        card = pieces.card_piece(images, position, side)
        yield card.command(f"card:{pieces.piece_id(side.id)}", MAP_NAME, *card_centre(side))


def _placed(position: Position, images: Images) -> Iterator[tuple[str, Piece, Point, str]]:
    """Each piece's id, the piece, its place and its layer. No unit's id has a colon."""
    board = position.board
    for marker in position.markers:
        kind = marker.type.name
        piece = pieces.marker_piece(images, kind, marker.old)
        layer = pieces.GAS_LAYER if marker.type is GAS else pieces.MARKER_LAYER
        yield f"{kind}:{board.name(marker.at)}", piece, centre(board, marker.at), layer
    for unit in position.units:
        if unit.at != NOWHERE:
            piece = pieces.unit_in_play(images, position, unit)
            yield pieces.piece_id(unit.id), piece, centre(board, unit.at), pieces.UNIT_LAYER


def _stacks(position: Position, images: Images) -> Iterator[str]:
    """A stack comes after its members, or it loads empty."""
    stacks: dict[tuple[Point, str], list[str]] = defaultdict(list)
    for piece_id, piece, place, layer in _placed(position, images):
        stacks[place, layer].append(piece_id)
        yield piece.command(piece_id, MAP_NAME, *place)
    for number, ((place, layer), members) in enumerate(stacks.items()):
        state = join(";", MAP_NAME, *place, *members, f"@@{pieces.LAYERS.index(layer)}")
        yield join("/", "+", f"stack:{number}", "stack", state)


def _turn(position: Position, phases: Phases) -> str:
    phase = join(";", phases.current(position), 0, 0, join(",", *phases.used_by(position)))
    turn = join(";", position.turn, 0, False, -1, phase)
    return join(TAB, "TURNTurnTracker0", join("|", 0, turn))
