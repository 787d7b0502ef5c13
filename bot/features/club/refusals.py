"""Why a club's setting is refused, in the words of the reply."""

from bot.games.refusals import WordedRefusal
from bot.locales import translatable

MODERATING_PERMISSIONS = {
    "administrator": translatable("Administrator"),
    "manage_guild": translatable("Manage Server"),
    "manage_roles": translatable("Manage Roles"),
    "manage_channels": translatable("Manage Channels"),
    "manage_messages": translatable("Manage Messages"),
    "manage_threads": translatable("Manage Threads"),
    "manage_webhooks": translatable("Manage Webhooks"),
    "manage_nicknames": translatable("Manage Nicknames"),
    "manage_expressions": translatable("Manage Expressions"),
    "manage_events": translatable("Manage Events"),
    "kick_members": translatable("Kick Members"),
    "ban_members": translatable("Ban Members"),
    "moderate_members": translatable("Timeout Members"),
    "mute_members": translatable("Mute Members"),
    "deafen_members": translatable("Deafen Members"),
    "move_members": translatable("Move Members"),
    "mention_everyone": translatable("Mention Everyone"),
    "pin_messages": translatable("Pin Messages"),
    "bypass_slowmode": translatable("Bypass Slowmode"),
    "view_audit_log": translatable("View Audit Log"),
    "view_guild_insights": translatable("View Server Insights"),
    "view_creator_monetization_analytics": translatable("View Server Subscription Insights"),
}


class BadRole(WordedRefusal):
    """A role that can't be the champion's."""

    role: int


class RoleIsGone(BadRole):
    message = "The champion's role has been deleted. Choose another with `champion`."


class RoleIsAutomatic(BadRole):
    message = "Discord itself decides who has that role. Make a new one for the champion."


class RoleModerates(BadRole):
    """Winning must never make someone a moderator."""

    powers: tuple[str, ...]
    """Values of `MODERATING_PERMISSIONS`."""

    message = (
        "{role} has {powers}, in the server or in one of its channels. The champion's role can't "
        "have any moderating permission."
    )


class RoleBeyondModerator(BadRole):
    message = (
        "Only someone who could give {role} by hand can choose it as `champion`. "
        "That takes **Manage Roles** and a higher role."
    )


class RoleBeyondBot(BadRole):
    message = (
        "I can't give {role}. Under Server Settings → Roles, give my role **Manage Roles** "
        "and drag it above that one."
    )


class RoleUnchecked(BadRole):
    message = (
        "Some channels are hidden from me, so I can't check whether {role} can moderate them. "
        "I won't give it until you choose it as `champion` again, and confirm that it can't."
    )


class RoleNeedsTwoFactor(BadRole):
    message = (
        "I can't give {role}: this server requires two-factor authentication for moderation, and "
        "the Discord account that owns this bot has none. Ask whoever hosts the bot to turn it on."
    )


class NotYourChannel(WordedRefusal):
    message = "You can't post in that channel yourself, so you can't send results there."


class CannotPostResults(WordedRefusal):
    permissions: tuple[str, ...]
    message = "I can't post results until I have {permissions} in that channel."


class OnAndOff(WordedRefusal):
    message = "You chose a setting and turned it off too. Give just one of the two."
