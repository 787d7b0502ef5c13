"""Why a club's setting is refused, in the words of the reply."""

from dataclasses import dataclass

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


@dataclass
class BadRole(WordedRefusal):
    """A role that can't be the champion's."""

    role: int


class RoleIsGone(BadRole):
    """The role has been deleted."""

    message = translatable("The champion's role has been deleted. Choose another with `champion`.")


class RoleIsAutomatic(BadRole):
    """It is everyone's role, or belongs to a bot or an integration."""

    message = translatable(
        "Discord itself decides who has that role. Make a new one for the champion."
    )


@dataclass
class RoleModerates(BadRole):
    """Winning must never make someone a moderator."""

    powers: tuple[str, ...]
    """Values of `MODERATING_PERMISSIONS`."""

    message = translatable(
        "{role} has {powers}, in the server or in one of its channels. The champion's role can't "
        "have any moderating permission."
    )


class RoleBeyondModerator(BadRole):
    """The moderator couldn't give the role by hand."""

    message = translatable(
        "Only someone who could give {role} by hand can choose it as `champion`. "
        "That takes **Manage Roles** and a higher role."
    )


class RoleBeyondBot(BadRole):
    """Discord wouldn't let the bot give the role."""

    message = translatable(
        "I can't give {role}. Under Server Settings → Roles, give my role **Manage Roles** "
        "and drag it above that one."
    )


class NotYourChannel(WordedRefusal):
    """The moderator couldn't post in the channel that they chose for results."""

    message = translatable(
        "You can't post in that channel yourself, so you can't send results there."
    )


@dataclass
class CannotPostResults(WordedRefusal):
    """The bot lacks these permissions in the results channel."""

    permissions: tuple[str, ...]

    message = translatable("I can't post results until I have {permissions} in that channel.")


class OnAndOff(WordedRefusal):
    """One command both chose a setting and turned it off."""

    message = translatable("You chose a setting and turned it off too. Give just one of the two.")
