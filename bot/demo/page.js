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
    channel.addEventListener(gesture, (event) => {
      following = gesture === "pointerdown" && event.target.closest("button") !== null;
    }, { passive: true });
  }

  // The simulated server doesn't exist on the real Discord, so its links lead to the table here.
  messages.addEventListener("click", (event) => {
    if (!event.target.closest('a[href^="https://discord.com/channels/"]')) return;
    event.preventDefault();
    [...messages.querySelectorAll(".channel-message:not(:has(.message-ephemeral-note))")]
      .pop()
      ?.scrollIntoView();
  });

  document.title = "Crazy Eights demo";
  if (document.getElementById("messages-toggle").ariaExpanded === "true") {
    document.getElementById("messages-toggle").click();
  }
}
