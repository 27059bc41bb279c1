// Chainlit runs this file anew on every render, which would remount a React component and empty
// its form. A web component (message.js) stays in place.
export default <chat-message ref={(element) => element?.show(props)} />;
