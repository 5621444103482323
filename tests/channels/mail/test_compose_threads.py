"""What a mail program groups a seat's mail by."""

from tests.support.world import NAMES


def test_all_of_a_seats_mail_has_one_root_and_no_two_seats_share_it(game):
    game.finish()
    roots = [{m.message["References"].split()[0] for m in game.inbox(name)} for name in NAMES[:4]]
    assert (list(map(len, roots)), len(set().union(*roots))) == ([1, 1, 1, 1], 4)
