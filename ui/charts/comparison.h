#pragma once

#include "ui/charts/chart_content.h"
#include "ui/document/snapshot.h"
#include "ui/toolkit/job.h"

#include <QObject>

namespace holm::ui {
class TimeMachine;
class Workspace;
} // namespace holm::ui

namespace holm::ui::charts {

/// The other cities that the charts show beside the open one.
class Comparison : public QObject {
    Q_OBJECT

public:
    struct Rival {
        /// Its city is null while it is being read.
        ChartCity shown;
        /// Where it came from, so that nothing is added twice.
        QString source;
        int branch = 0;
        /// Set until the city has been read.
        std::function<City()> read;
    };

    explicit Comparison(Workspace& workspace);

    /// Each of these says why, if it cannot. Files are read in the background.
    void addFile(const QString& path);
    void addBranch(int branch);
    void addBestGame(const RuleSet& rules);
    void remove(int colour);
    void clear();

    const std::vector<Rival>& rivals() const { return rivals_; }
    /// The colour of the branch, if it is being compared.
    std::optional<int> colourOfBranch(int branch) const;

signals:
    void changed();
    void added();

private:
    /// Null if there is no room.
    Rival* admit(const QString& name, const QString& source);
    void load(const QString& name, const QString& source, std::function<City()> make);
    void readNext();
    /// `city` is null if it could not be read.
    void finishReading(const Snapshot& city);
    void followBranches();

    Workspace& workspace_;
    TimeMachine& machine_;
    std::vector<Rival> rivals_;
    /// The source that is being read. One at a time, as a large city takes much memory to read.
    QString reading_;
    Job<Snapshot> reader_;
};

} // namespace holm::ui::charts
