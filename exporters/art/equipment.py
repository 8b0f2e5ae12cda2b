"""Equipment and vehicles in silhouette, each about 80 wide and centred on its origin."""

from exporters.art.figures import Part, Parts


def _wheels(*axles: int) -> Parts:
    hubs = "".join(f"M{x} 14h.01" for x in axles)
    return Part(hubs, 20, cut=True), Part(hubs, 16), Part(hubs, 5, cut=True)


CRATE: Parts = (
    Part("M-26-15H26V19H-26z"),
    Part("M-8-15V-21H8V-15", 3.5),
    Part("M-26-6H26M-15-10V0M15-10V0", 2.2, cut=True),
)
EQUIPMENT: dict[str, Parts] = {
    "crate": CRATE,
    "gas_gun": (
        Part("M-40-4L-16-8L-10-10H37V4H6L2 7H-8L-12 18H-20L-17 4L-40 11zM30-14H34V-9H30z"),
        Part("M22 3V14", 6),
        Part("M-8 12Q1 13 1 5", 2),
        Part("M3-10V4M31-10V4", 1.6, cut=True),
    ),
}
VAN: Parts = (
    Part("M-39-18H16L27-5L38-2L40 14H-39zM2-23H11V-18H2z"),
    Part("M5-14H14L21-5H5zM-14-14H0V-5H-14zM-33-14H-19V-5H-33z", cut=True),
    *_wheels(-23, 24),
)
VEHICLES: dict[str, Parts] = {
    "van": VAN,
    "truck": (
        Part("M-41-17Q-41-21-37-21H9V14H-41zM12-15H26L31-4L40-2V14H12z"),
        Part("M16-11H24L27-4H16z", cut=True),
        Part("M-41-1H9M-25-19V-3M-8-19V-3", 1.5, cut=True),
        *_wheels(-24, 26),
    ),
    "armoured_car": (
        Part("M-40-2L-33-10H-16L-12-21H8L13-10H24L41 2L35 14H-37z"),
        Part("M8-16H30", 3.2),
        Part("M14-4H23M-28-4H-21M-8-4H0", 2.4, cut=True),
        *_wheels(-23, 0, 23),
    ),
}
