package org.dolanan.cli;

import java.util.stream.Stream;
import org.dolanan.core.Launch;
import org.eclipse.core.runtime.IExtension;
import org.eclipse.core.runtime.RegistryFactory;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.osgi.framework.BundleContext;

/** Opens the workbench, which is an application of its own so that no command loads SWT. */
record Desktop(BundleContext context, IApplicationContext application) {
    private static final String WORKBENCH = "org.dolanan.workbench.application";

    boolean hasDisplay() {
        return !System.getProperty("os.name").startsWith("Linux")
                || Stream.of("DISPLAY", "WAYLAND_DISPLAY")
                        .map(System::getenv)
                        .anyMatch(value -> value != null && !value.isBlank());
    }

    /** Returns when the window has been closed. */
    int open(Launch launch) throws Exception {
        context.registerService(Launch.class, launch, null);
        IExtension extension =
                RegistryFactory.getRegistry().getExtension("org.eclipse.core.runtime.applications", WORKBENCH);
        Object workbench = extension.getConfigurationElements()[0].createExecutableExtension("run");
        return ((IApplication) workbench).start(application) instanceof Integer code ? code : 0;
    }
}
