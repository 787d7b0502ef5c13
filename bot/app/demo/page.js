// Appended to Preview's own script, in a block so that no name clashes with it.
{
  const channel = document.getElementById("channel-timeline");
  const messages = document.getElementById("channel-message-list");

  // Preview opens at the oldest message, and a hand's buttons are under the newest.
  let newest = null;
  let following = true;
  const follow = () => {
    following ||= messages.lastElementChild !== newest;
    newest = messages.lastElementChild;
    if (following) channel.scrollTop = channel.scrollHeight;
  };
  new MutationObserver(follow).observe(messages, { childList: true });
  new ResizeObserver(follow).observe(messages);
  channel.addEventListener("scroll", follow);
  for (const gesture of ["wheel", "touchmove", "keydown", "pointerdown"]) {
    channel.addEventListener(gesture, () => { following = false; }, { passive: true });
  }
  // Only once it is released, or a button could scroll away from under the pointer.
  channel.addEventListener("click", ({ target }) => {
    following = target.closest("button") !== null;
  }, true);

  // Preview shows one channel. This list leads to the others, through its own change of viewer.
  const list = Object.assign(document.createElement("nav"), { id: "channels", ariaLabel: "Channels" });
  ui.workspace.prepend(list);
  const goTo = (id) => dispatch("viewer", { viewer_id: state.viewerId, channel_id: id });
  list.addEventListener("click", (event) => {
    if (event.target.value && state.viewerId) goTo(event.target.value);
  });
  const entry = ({ id, name, kind, unread }, current) => Object.assign(document.createElement("button"), {
    value: id,
    title: name,
    textContent: name.split(" · ")[0],
    className: unread ? `${kind} unread` : kind,
    ariaCurrent: id === current,
  });
  let drawn = "";
  const updatePreviewsPickers = updatePickers;
  updatePickers = (snapshot) => {
    updatePreviewsPickers(snapshot);
    const shown = snapshot.channels.filter(({ id, archived }) => !archived || id === snapshot.channelId);
    // Redrawing a button between a press and its release would lose the click.
    if (drawn === (drawn = JSON.stringify([shown, snapshot.channelId]))) return;
    list.replaceChildren(...shown.map((one) => entry(one, snapshot.channelId)));
    list.querySelector('[aria-current="true"]')?.scrollIntoView({ block: "nearest", inline: "nearest" });
  };

  // Preview remembers the last choice made in each row. In Discord a menu shows what its message says.
  const STRING_MENU = 3;
  const menusOf = (message) => message.components.flatMap((row) => row.components ?? [])
    .filter(({ type }) => type === STRING_MENU);
  const observe = selections.observe;
  selections.observe = (snapshot, ...rest) => {
    for (const menu of Object.values(snapshot.messages ?? {}).flatMap(menusOf)) {
      if (menu.control_key === state.dropdown?.key) continue;
      const chosen = menu.options.filter((option) => option.default).map(({ value }) => value);
      selections.renderOptions().onReconcileDraft(menu.control_key, chosen);
    }
    if (!state.dropdown) for (const message of messages.children) message.style.minHeight = "";
    observe(snapshot, ...rest);
  };

  // Opening a menu redraws every message. If they shrank meanwhile, it would scroll away and close.
  messages.addEventListener("focusin", ({ target }) => {
    if (!target.closest(".preview-select")) return;
    for (const message of messages.children) message.style.minHeight ||= `${message.offsetHeight}px`;
  });

  // As in Discord, times are shown in the reader's own zone.
  const update = presentation.update;
  const timezone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  presentation.update = (snapshot, ...rest) =>
    update({ ...snapshot, profile: { ...snapshot.profile, timezone } }, ...rest);

  // The simulated server doesn't exist on the real Discord, so its links are followed here.
  messages.addEventListener("click", (event) => {
    const link = event.target.closest('a[href^="https://discord.com/channels/"]');
    const mention = event.target.closest(".mention")?.textContent;
    const id = link?.pathname.split("/")[3]
      ?? state.snapshot?.channels.find(({ name }) => `#${name}` === mention)?.id;
    if (!id) return;
    event.preventDefault();
    goTo(id);
  });

  // In Discord, Enter sends a command. Preview would take its first suggestion, again and again.
  let choosing = false;
  ui.composerForm.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const suggested = ui.composerForm.querySelector(".command-suggestion.is-active")?.dataset.value;
    const complete = target.matches(".command-chip, .command-ghost") ? !choosing : target.value === suggested;
    choosing = key.startsWith("Arrow");
    if (key !== "Enter" || !complete) return;
    event.preventDefault();
    event.stopPropagation();
    ui.composerForm.requestSubmit();
  }, true);

  document.title = "Crazy Eights demo";
  if (document.getElementById("messages-toggle").ariaExpanded === "true") {
    document.getElementById("messages-toggle").click();
  }
}
