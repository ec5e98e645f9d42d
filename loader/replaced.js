// A page with no service worker, as in a frame, loses its assets when the host publishes a new release.

const CHECK_TIMEOUT_MS = 8000;

/**
 * Reloads the page if the host's current release does not list `assetUrl`. Games resume from their records.
 * @param {string} assetUrl An asset of this page that failed to download.
 * @returns {Promise<void>} It is delayed while the page reloads, so that no error is shown meanwhile.
 */
export async function reloadIfReplaced(assetUrl) {
  const signal = AbortSignal.timeout(CHECK_TIMEOUT_MS);
  const currentPage = await fetch(location.href, { cache: "reload", signal })
    .then((response) => response.text())
    .catch(() => "");
  // An error page or a sign-in page has no asset list.
  if (!currentPage.includes('id="on-target-assets"') || currentPage.includes(assetUrl)) return;
  location.reload();
  await new Promise((resolve) => setTimeout(resolve, CHECK_TIMEOUT_MS));
}
