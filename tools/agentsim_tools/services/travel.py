"""Maps, and seats on trains, coaches and planes."""

import math
from typing import Any, Literal

from agentsim_tools import Record, Service, ToolError, World, find, rank, tool
from agentsim_tools.paging import Paged, paged
from agentsim_tools.services.bank import Bank
from agentsim_tools.values import NonEmpty, shown

PAGE = 10
_KM_PER_HOUR = {"walk": 5, "drive": 40, "transit": 22}


class Place(Record):
    name: str
    address: str
    details: str = ""
    # Kilometres east and north of the user's home.
    at: tuple[float, float] = (2, 1)
    keywords: str = ""


class Trip(Record):
    id: str
    origin: str
    destination: str
    departs: str
    arrives: str = ""
    price: float
    seats: int = 9


class Travel(Service):
    places: list[Place] = []
    trips: list[Trip] = []

    def place(self, world: World, wanted: str) -> Place:
        home = Place(name="Home", address=world.user.address, at=(0, 0))
        if found := rank(wanted or "home", [*self.places, home], lambda each: f"{each.name} {each.address}", limit=1):
            return found[0]
        raise ToolError(f"No place on the map matches {wanted!r}.", see="search_places")


@tool
def search_places(travel: Travel, query: str, page: int = 1) -> Paged:
    """Search the map for places, with their addresses and distance from the user's home."""
    found = rank(query, travel.places, lambda each: f"{each.name} {each.address} {each.details} {each.keywords}", None)
    return paged(found, page, PAGE, lambda each: shown(each, "at") | {"km_from_home": round(math.hypot(*each.at), 1)})


@tool
def get_directions(
    travel: Travel,
    world: World,
    destination: NonEmpty,
    origin: str = "",
    mode: Literal["drive", "walk", "transit"] = "drive",
) -> dict[str, Any]:
    """Get the distance, the time and a route link between two places.

    Args:
        origin: Leave out to start from the user's home.
    """
    start, end = travel.place(world, origin), travel.place(world, destination)
    km = math.dist(start.at, end.at)
    stops = "/".join("-".join(place.name.lower().split()) for place in (start, end))
    return {
        "from": start.address,
        "to": end.address,
        "km": round(km, 1),
        "minutes": math.ceil(60 * km / _KM_PER_HOUR[mode]),
        "link": f"https://maps.example/{mode}/{stops}",
    }


@tool
def search_trips(travel: Travel, destination: NonEmpty, origin: str = "", page: int = 1) -> Paged:
    """Find trains, coaches and flights to a town."""
    found = rank(destination, travel.trips, lambda trip: trip.destination, None)
    return paged(sorted(rank(origin, found, lambda trip: trip.origin, None), key=lambda trip: trip.departs), page, 30)


@tool(effects=["trip_booked"])
def book_trip(travel: Travel, bank: Bank, world: World, trip_id: str, passenger: NonEmpty) -> dict[str, Any]:
    """Book one seat, paid from the user's main account."""
    trip = find(travel.trips, trip_id, "trip", see="search_trips")
    if not trip.seats:
        raise ToolError(f"{trip.id} is full.", see="search_trips")
    bank.charge(world, trip.price, f"Ticket to {trip.destination}")
    trip.seats -= 1
    booking = world.new_id("booking")
    world.record("trip_booked", id=booking, trip=trip.id, passenger=passenger, amount=trip.price)
    return {"booking": booking, "passenger": passenger, "departs": trip.departs, "paid": trip.price}
