/**
 * For a server to render inside the element. It holds the element's room until its script has come,
 * and gives way to any rule of the page's own.
 */
export const placeholderCss =
  ':where(snake-game:not(:defined,[hidden])){display:block;box-sizing:border-box;width:100%;max-height:100vh;aspect-ratio:8/9;contain:size;contain-intrinsic-width:480px;visibility:hidden}' +
  ':where(snake-game:not(:defined):only-child){height:100%}';
