package org.dolanan.mods.site;

import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.dolanan.api.text.BadInputException;
import org.dolanan.core.store.Digests;
import org.dolanan.core.store.Failures;
import org.dolanan.core.store.Home;
import org.dolanan.core.text.Words;
import org.dolanan.mods.bundle.BundleFile;
import org.dolanan.mods.bundle.Need;
import org.eclipse.equinox.p2.core.ProvisionException;
import org.eclipse.equinox.p2.metadata.IArtifactKey;
import org.eclipse.equinox.p2.metadata.IInstallableUnit;
import org.eclipse.equinox.p2.metadata.IProvidedCapability;
import org.eclipse.equinox.p2.metadata.IRequirement;
import org.eclipse.equinox.p2.metadata.MetadataFactory;
import org.eclipse.equinox.p2.metadata.Version;
import org.eclipse.equinox.p2.metadata.VersionRange;
import org.eclipse.equinox.p2.query.QueryUtil;
import org.eclipse.equinox.p2.repository.IRepositoryManager;
import org.eclipse.equinox.p2.repository.artifact.IArtifactRepository;
import org.eclipse.equinox.p2.repository.artifact.IArtifactRepositoryManager;
import org.eclipse.equinox.p2.repository.artifact.spi.ArtifactDescriptor;
import org.eclipse.equinox.p2.repository.metadata.IMetadataRepository;
import org.eclipse.equinox.p2.repository.metadata.IMetadataRepositoryManager;
import org.osgi.framework.BundleContext;

/** Adds bundles to the update site in a folder, which it makes if need be. p2 itself writes the indexes. */
public final class SiteWriter implements AutoCloseable {
    private static final String BUNDLES = "osgi.bundle";
    private static final String PACKAGES = "java.package";

    private final Path folder;
    private final Agent agent;
    private final IMetadataRepository index;
    private final IArtifactRepository files;

    /** @throws BadInputException if the folder cannot hold a site */
    public SiteWriter(Path folder, BundleContext context, Home home) {
        this.folder = folder;
        Address address = new Address(folder.toAbsolutePath().normalize().toString());
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw new BadInputException(Words.of("unwritable", folder, Failures.reason(e)));
        }
        if (Stream.of("content.xml.xz", "compositeContent.jar", "compositeContent.xml")
                .map(folder::resolve)
                .anyMatch(Files::exists)) {
            throw new BadInputException(Words.of("foreign", folder));
        }
        agent = Agent.open(context, home, address);
        try {
            URI location = address.uri();
            String name = String.valueOf(address.path().getFileName());
            IMetadataRepositoryManager indexes = agent.service(IMetadataRepositoryManager.class);
            IArtifactRepositoryManager artifacts = agent.service(IArtifactRepositoryManager.class);
            boolean exists = address.isSite();
            index = exists
                    ? indexes.loadRepository(location, IRepositoryManager.REPOSITORY_HINT_MODIFIABLE, null)
                    : indexes.createRepository(
                            location, name, IMetadataRepositoryManager.TYPE_SIMPLE_REPOSITORY, Map.of());
            files = exists
                    ? artifacts.loadRepository(location, IRepositoryManager.REPOSITORY_HINT_MODIFIABLE, null)
                    : artifacts.createRepository(
                            location, name, IArtifactRepositoryManager.TYPE_SIMPLE_REPOSITORY, Map.of());
        } catch (ProvisionException e) {
            agent.close();
            throw new BadInputException(Words.of("unwritable", folder, e.getMessage()));
        }
    }

    /** The jar of the latest version of each bundle, by id. */
    public SortedMap<String, Path> latest() {
        SortedMap<String, Path> jars = new TreeMap<>();
        index.query(QueryUtil.createLatestIUQuery(), null)
                .forEach(unit -> unit.getArtifacts().stream()
                        .filter(key -> key.getClassifier().equals(BUNDLES))
                        .forEach(key -> jars.put(
                                unit.getId(),
                                jar(unit.getId(), unit.getVersion().toString()))));
        return jars;
    }

    /** Where a version of a bundle is, or would be. */
    public Path jar(String id, String version) {
        return folder.resolve("plugins").resolve(id + "_" + version + ".jar");
    }

    /** Adds a version. The earlier ones stay, for whoever is fetching one. */
    public void add(BundleFile bundle) {
        Version version = Version.create(bundle.version());
        IArtifactKey key = files.createArtifactKey(BUNDLES, bundle.id(), version);
        try {
            ArtifactDescriptor file = (ArtifactDescriptor) files.createArtifactDescriptor(key);
            file.setProperty("download.checksum.sha-256", Digests.of(bundle.path(), "SHA-256"));
            files.removeDescriptor(key, null);
            try (OutputStream out = files.getOutputStream(file)) {
                Files.copy(bundle.path(), out);
            }
        } catch (IOException | ProvisionException e) {
            throw new BadInputException(Words.of("unwritable", folder, e.getMessage()));
        }
        index.addInstallableUnits(List.of(unit(bundle, version, key)));
    }

    private static IInstallableUnit unit(BundleFile bundle, Version version, IArtifactKey key) {
        MetadataFactory.InstallableUnitDescription unit = new MetadataFactory.InstallableUnitDescription();
        unit.setId(bundle.id());
        unit.setVersion(version);
        unit.setSingleton(bundle.isSingleton());
        unit.setArtifacts(new IArtifactKey[] {key});
        unit.setTouchpointType(
                MetadataFactory.createTouchpointType("org.eclipse.equinox.p2.osgi", Version.createOSGi(1, 0, 0)));
        unit.setProperty(IInstallableUnit.PROP_NAME, bundle.name().toString());
        unit.setProperty(IInstallableUnit.PROP_PROVIDER, bundle.vendor().toString());
        unit.setProperty(IInstallableUnit.PROP_DESCRIPTION, bundle.description().toString());
        unit.setCapabilities(Stream.concat(
                        Stream.of(IInstallableUnit.NAMESPACE_IU_ID, BUNDLES)
                                .map(space -> MetadataFactory.createProvidedCapability(space, bundle.id(), version)),
                        bundle.capabilities().stream()
                                .filter(each -> each.namespace().equals(Need.PACKAGE))
                                .map(each -> MetadataFactory.createProvidedCapability(
                                        PACKAGES,
                                        each.name(),
                                        Version.create(each.version().toString()))))
                .toArray(IProvidedCapability[]::new));
        unit.setRequirements(bundle.needs().stream()
                .filter(need -> Set.of(Need.PACKAGE, Need.BUNDLE).contains(need.namespace()))
                .map(need -> MetadataFactory.createRequirement(
                        need.namespace().equals(Need.BUNDLE) ? BUNDLES : PACKAGES,
                        need.name(),
                        VersionRange.create(need.least().toString()),
                        null,
                        false,
                        false))
                .toArray(IRequirement[]::new));
        return MetadataFactory.createInstallableUnit(unit);
    }

    @Override
    public void close() {
        agent.close();
    }
}
