/** Written above the service worker by the build. */
declare const RELEASE: {
  /** A hash of every file's final bytes. */
  name: string;
  files: string[];
  /** Subresource integrity values for the files under assets/. */
  integrity: Record<string, string | undefined>;
};
