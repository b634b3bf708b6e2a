"""Lesson 07's problems, by listing equally likely cases."""


def share(cases):
    cases = list(cases)
    return sum(cases) / len(cases)


def cycled(cyclists, late, both):
    first_late = cyclists - both
    return share(person < cyclists for person in range(first_late, first_late + late))


def late_parcel(share, first, second):
    rates = [int(100 * (first if parcel < 100 * share else second)) for parcel in range(100)]
    return sum(luck < rate for rate in rates for luck in range(100)) / 10_000


def fraud(base, detection, alarm):
    frauds, rates = int(100 * base), {True: int(100 * detection), False: int(100 * alarm)}
    return share(order < frauds for order in range(100) for _flag in range(rates[order < frauds]))


def loaded(fair, six):
    sixes_in_sixty = [int(60 * six), *[10] * fair]
    return share(die == 0 for die, sixes in enumerate(sixes_in_sixty) for _six in range(sixes))


PROBLEMS = {
    "cyclist-given-late": cycled,
    "late-parcel-two-couriers": late_parcel,
    "fraud-given-a-flag": fraud,
    "loaded-die-given-a-six": loaded,
}
