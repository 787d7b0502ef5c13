"""The compressed form in which a game and its outbox are kept once they are done with."""

import zlib

# Text that most games share, which deflate then needn't store. Packed rows can't be read without
# it, so it must never change.
_SHARED = (
    b'"2S","3S","4S","5S","6S","7S","9S","10S","JS","QS","KS","AS","2H","3H","4H","5H","6H","7H",'
    b'"9H","10H","JH","QH","KH","AH","2C","3C","4C","5C","6C","7C","9C","10C","JC","QC","KC","AC",'
    b'"2D","3D","4D","5D","6D","7D","9D","10D","JD","QD","KD","AD","8S=H","8H=C","8C=D","8D=S",'
    b'{"place":{"guild_id":null,"channel_id":1,"guild_name":"","channel_name":"","language":"en",'
    b'"owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic",'
    b'"pace":"daily","house":{"target":null,"hand_size":null,"draw_until_fit":null,'
    b'"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,'
    b'"eight_value":null,"ace_value":null,"face_value":null,"rounds":null},"auto_play":"forced"},'
    b'"seats":[{"name":"","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,'
    b'"rating":null,"stage_result":null,"has_moved":true,"username":"","holiday":null,'
    b'"days_waited":0},{"name":"Pip","user_id":null,"level":"normal","late":false,'
    b'"has_moved":false}],"opened_at":1,"id":1,"status":"finished","ending":"target",'
    b'"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1,'
    b'"moved_at":1,"ended_at":1,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,'
    b'"target":null,"rounds":2,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,'
    b'"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,'
    b'"face_value":10},"seed":"","target":0,"totals":[0,0],"dealer":1,"round_number":2,"step":1,'
    b'"left_in_hand":[0,0]},"log":["draw","pass"],"authors":"pcpcppccpapc","seen_round":2,'
    b'"recaps":[{"number":1,"hands":["",""],"values":[0,0],"winners":[1],"points":[0,0],'
    b'"totals":[0,0],"played_for":[],"last_moves":"1 0 draw drew:0:1\\n2 1 draw drew:1:1\\n",'
    b'"idle":[]}],"votes":[],"guests":{"invitation_only":false,"invited":[],"barred":[],'
    b'"arrivals":[],"requests":[]},"shares_channel":false,"rematch_id":null,"clock":{"alarm":null,'
    b'"alarm_at":0.0,"turn":null,"waiting_on":null,"deadline":null,"stopped_at":null,'
    b'"notice_at":null,"told":false},"downtime":0.0}\n{"owed":{},"pending":{},"news":[],'
    b'"last_number":0,"mentions":[],"summaries":[],"dealer_seat":null,"watched":false,'
    b'"held_until":null,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,'
    b'"table_after":0.0,"blocked_since":null,"missing_permissions":[]}'
)


def pack(state: str, outbox: str) -> bytes:
    """A game's two JSON texts, neither of which holds a line break, as about a fifth as much."""
    packer = zlib.compressobj(zdict=_SHARED)
    return packer.compress(f"{state}\n{outbox}".encode()) + packer.flush()


def unpack(packed: bytes) -> tuple[str, str]:
    """The texts that were packed. Raises ValueError if the bytes are damaged."""
    unpacker = zlib.decompressobj(zdict=_SHARED)
    try:
        state, outbox = unpacker.decompress(packed).decode().split("\n")
    except zlib.error as error:
        raise ValueError(error) from None
    if not unpacker.eof:
        raise ValueError("The packed game is cut short")
    return state, outbox
