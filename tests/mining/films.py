"""A made-up film whose credits hold the hard cases."""

from generator.records import Film, Person

TIDES = Film(
    "The Winter Tide",
    (
        Person("Leonardo DiMarco", "actor", "Captain Elias Crane"),
        Person("Penélope O'Hara", "actor", "Marguerite"),
        Person("Helen Hunt", "actor", "Nurse"),
        Person("Will Okafor", "actor", "Tobias"),
        Person("Samuel Lee Vance", "actor", "The Girl", aliases=("Sammy V",)),
        Person("Sofia Bertolli", "actor", "Lucia"),
        Person("Francis Bertolli", "director"),
        Person("Francis Bertolli", "writer"),
        Person("Guillermo del Rio", "producer"),
        Person("Hans Lindqvist", "music"),
        Person("Roger Deverell", "technical"),
    ),
)
