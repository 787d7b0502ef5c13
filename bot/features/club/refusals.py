"""Why a club's setting is refused, in the words of the reply."""

from dataclasses import dataclass

from bot.locales import translatable
from bot.render import position
from bot.render.context import RenderContext
from bot.render.refusals import WordedRefusal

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

    role_id: int

    @property
    def role(self) -> str:
        """The role as a mention, which pings nobody."""
        return f"<@&{self.role_id}>"


class RoleIsGone(BadRole):
    """The role has been deleted."""

    def words(self, say: RenderContext) -> str:
        return say("The champion's role has been deleted. Choose another with `champion`.")


class RoleIsAutomatic(BadRole):
    """It is everyone's role, or belongs to a bot or an integration."""

    def words(self, say: RenderContext) -> str:
        return say("Discord itself decides who has that role. Make a new one for the champion.")


@dataclass
class RoleModerates(BadRole):
    """Winning must never make someone a moderator."""

    permissions: tuple[str, ...]

    def words(self, say: RenderContext) -> str:
        names = [f"**{say(MODERATING_PERMISSIONS[name])}**" for name in self.permissions]
        return say(
            "{role} has {permissions}, in the server or in one of its channels. "
            "The champion's role can't have any moderating permission.",
            role=self.role,
            permissions=say.all_of(names),
        )


class RoleBeyondModerator(BadRole):
    """The moderator couldn't give the role by hand."""

    def words(self, say: RenderContext) -> str:
        return say(
            "Only someone who could give {role} by hand can choose it as `champion`. "
            "That takes **Manage Roles** and a higher role.",
            role=self.role,
        )


class RoleBeyondBot(BadRole):
    """Discord wouldn't let the bot give the role."""

    def words(self, say: RenderContext) -> str:
        return say(
            "I can't give {role}. Under Server Settings → Roles, give my role **Manage Roles** "
            "and drag it above that one.",
            role=self.role,
        )


class NotYourChannel(WordedRefusal):
    """The moderator couldn't post in the channel that they chose for results."""

    def words(self, say: RenderContext) -> str:
        return say("You can't post in that channel yourself, so you can't send results there.")


@dataclass
class CannotPostResults(WordedRefusal):
    """The bot lacks these permissions in the results channel."""

    permissions: tuple[str, ...]

    def words(self, say: RenderContext) -> str:
        return say(
            "I can't post results until I have {permissions} in that channel.",
            permissions=position.permission_names(say, self.permissions),
        )


class OnAndOff(WordedRefusal):
    """One command both chose a setting and turned it off."""

    def words(self, say: RenderContext) -> str:
        return say("You chose a setting and turned it off too. Give just one of the two.")
