# The web chat's own labels and notices.

open: Chat
close: Close
new_chat: New chat
conversation: Conversation
quick_replies: Quick replies
your_message: Your message
placeholder: Type a message
send: Send
you: "You: "
assistant: "Assistant: "
picture: Picture

near_miss: Not an exact match
unmet: " (not what you asked for)"
link: View
link_to: "View {title} (opens in a new tab)"
comparison: Comparison
source: "Source: "
pick_date: Choose a date
pick_time: Choose a time
use_picked: OK
reference: Reference
cancelled: Cancelled
calendar: Add to calendar
helpful: That helped
unhelpful: That did not help
taken_over: "{person} has joined the chat."
handed_back: You are talking to the assistant again.

connecting: Connecting…
reconnecting: Reconnecting…
retrying: Retrying…
offline: You are offline. Your messages will be sent when you are back.
slow: This is taking longer than usual…
unavailable: The chat is not available just now. We will keep trying.
try_again: Try again
expired: It has been a while, so we are starting afresh.
ended: That conversation has ended. This is a new one.
signed_out: Your sign-in has lapsed. Reload the page to go on.
not_sent: "Not sent: {reason}."
out_of_turn: That button was for an earlier question, so it was not sent.
too_long: "That is {length} characters. Please shorten it to {limit}."

restart_title: Start a new chat?
restart_warning: You will not be able to see this conversation again.
restart_references: "Note your reference first:\n{references}"
restart_no: Keep this chat
restart_yes: Start again
