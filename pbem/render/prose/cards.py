"""What a game's cards say, in words."""

from typing import Literal

from pbem.orders.spell import spell
from pbem.render.words import Words
from pbem.rules.cards import FIXED_ROLES, PRIEST, About, Cards, Fact, Goal, Role
from pbem.rules.moves import Use

Kind = Literal["fact", "not", "was", "was_not"]


class CardText:
    def __init__(self, words: Words, cards: Cards) -> None:
        self.words, self.cards = words, cards

    def name(self, role: str) -> str:
        return self.words.own(self.cards.roles[role].name)

    @property
    def title(self) -> str:
        return self.words.own(self.cards.title) or self.words("untitled")

    @property
    def fixed_names(self) -> dict[str, str]:
        """The names of the roles that every set has, for the sentences that speak of them."""
        return {role: self.name(role) for role in FIXED_ROLES}

    def ability(self, card: Role) -> str:
        w = self.words
        if card.ability == "none":
            return w("ability.only_text" if card.text else "ability.none")
        limits = [
            w({None: "uses.any", 1: "uses.once"}.get(card.uses, "uses.some"), count=card.uses)
        ]
        if card.from_round > 1:
            limits.append(w("uses.from", round=card.from_round))
        what = w(f"ability.{card.ability}")
        return w("uses.line", what=what, limits=w("join.clauses").join(limits))

    def goal(self, card: Role) -> list[str]:
        """Say how a card wins: in one sentence, or with a line for each way."""
        w = self.words
        ways = [self._way(card, way) for way in card.wins_if] or [w("card.ruled")]
        if len(ways) == 1:
            return [w("card.one_way", way=ways[0])]
        listed = (w("card.way", number=number, way=way) for number, way in enumerate(ways, 1))
        return [w("card.ways"), *listed]

    def _way(self, card: Role, way: Goal) -> str:
        wanted = [self.fact(card, term, "fact") for term in way.facts]
        return self.words.all_of([*wanted, *(self.fact(card, term, "not") for term in way.but_not)])

    def traits(self, card: Role) -> list[str]:
        """Give a sentence for each thing that a card does by itself, and last its own text."""
        w, found = self.words, []
        if card.seeming_faction != card.faction:
            found.append(w("card.shows_as", faction=w(f"faction.{card.shows_as}")))
        if card.survives_kill:
            found.append(w("card.survives_kill"))
        if card.on_death:
            found.append(w("card.on_death"))
        return [*found, w("card.text", text=w.own(card.text))] if card.text else found

    def for_its_holder(self, card: Role, *, is_spent: bool = False) -> list[str]:
        w = self.words
        return [
            w("mine.role", role=w.own(card.name), faction=w(f"faction.{card.faction}")),
            w("mine.ability_spent" if is_spent else "mine.ability", ability=self.ability(card)),
            *self.goal(card),
            *self.traits(card),
        ]

    def whole(self, card: Role, *, has_night: bool) -> list[str]:
        """Describe a card for someone who may be dealt it."""
        w = self.words
        line = w(
            "card.line_no_ability" if card.ability == "none" and not card.text else "card.line",
            name=w.own(card.name),
            faction=w(f"faction.{card.faction}"),
            ability=self.ability(card),
        )
        wakes = [w("card.wakes")] if card.wakes and has_night else []
        first, *ways = self.goal(card)
        return [w("join.sentences").join([line, *wakes, *self.traits(card), first]), *ways]

    def night(self) -> str:
        """Say who wakes in a large game."""
        w, roles = self.words, self.cards.roles
        cult = [role for role, card in roles.items() if card.faction == "cult"]
        wakers = [role for role, card in roles.items() if card.wakes]
        who = [w("who.role", name=self.name(role)) for role in wakers]
        if cult and set(cult) <= set(wakers):
            who = [
                w("card.the_cult"),
                *(n for r, n in zip(wakers, who, strict=True) if r not in cult),
            ]
        if len(who) > 1:
            who = [w("card.pair", first=w.listed(who[:-1]), last=who[-1])]
        return w("card.night", who=who[0]) if who else w("card.no_night")

    def ability_orders(self) -> str:
        """Show how to write each ability that these cards have."""
        w, uses = self.words, list[Use]()
        for card in self.cards.roles.values():
            if card.aim == "ritual":
                uses += (Use(card.ability, None, "succeeded"), Use(card.ability, None, "failed"))
            elif card.aim != "nothing":
                uses.append(Use(card.ability, 1, mark="A" if card.aim == "mark" else None))
            elif card.ability != "none":
                uses.append(Use(card.ability))
        names = {1: w("card.someone")}
        return w.listed(w.order(spell(use, names, w.language)) for use in dict.fromkeys(uses))

    def nobody(self, about: About) -> str:
        """Say, after the end, that a part of a goal was about no player."""
        name = self.name(about.name) if about.who == "role" else ""
        return self.words(f"past.nobody.{about.who}", name=name)

    def fact(self, card: Role, term: Fact | About, kind: Kind) -> str:
        """Put a part of a goal as its holder reads it or, after the end, as it came out."""
        w, is_so = self.words, kind in ("fact", "was")
        past = "past." if kind.startswith("was") else ""
        if not isinstance(term, About):
            return w(f"{kind}.{term}", priest=self.name(PRIEST))
        name = self.name(term.name) if term.who == "role" else ""
        if term.who == "faction":
            name = w(
                "card.other" if term.name == card.faction else "card.member",
                faction=w(f"faction.{term.name}"),
            )
        if term.who in ("faction", "neighbour"):  # "no cult player dies", with the verb unchanged
            some, every = ("any", "every") if is_so else ("no", "not_every")
            who = w(f"who.{every if term.every else some}", name=name or w(f"{past}who.neighbour"))
            return w(f"{past}fate.{term.fate}", who=who)
        who = w("who.role", name=name) if name else w(f"{past}who.{term.who}")
        return w(f"{past}{'fate' if is_so else 'no_fate'}.{term.fate}", who=who)
