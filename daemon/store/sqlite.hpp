#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>

struct sqlite3;
struct sqlite3_stmt;

// As much of SQLite as the store needs, with its resources owned and its errors thrown.

namespace pegd::sqlite {

struct Error : std::runtime_error {
    enum class Kind { full, read_only, damaged, locked, other };

    Error(Kind error_kind, const std::string& cause)
        : std::runtime_error(cause), kind(error_kind) {}

    static Error from_system(std::error_code error);

    Kind kind;
};

/// Where a database's first page has its count of commits.
inline constexpr int change_counter_at = 24;

/// The number in four bytes, as SQLite's files hold it.
std::int64_t big_endian_at(std::string_view bytes, std::size_t offset);

/// One run of a statement. Values are always bound, never spliced into the SQL.
class Rows {
public:
    explicit Rows(sqlite3_stmt* statement) : statement_(statement) {}

    /// Moves to the next row, if there is one.
    bool next();

    std::int64_t integer(int column) const;
    std::optional<int> optional_integer(int column) const;
    std::string text(int column) const;

private:
    friend class Database;

    struct Reset {
        void operator()(sqlite3_stmt* statement) const;
    };

    void bind(std::int64_t value);
    void bind(std::string_view value);

    std::unique_ptr<sqlite3_stmt, Reset> statement_;
    int bound_ = 0;
};

class Database {
public:
    enum class Access {
        /// A file that is read-only can still be read.
        shared,
        /// Takes no lock, makes no file and ignores any journal, so the file must not be changing.
        unlocked,
    };

    Database(const std::string& path, Access access);
    /// Rolls back whatever has not been committed.
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    /// `sql` is compiled once, and must outlive the database.
    template <class... Values>
    Rows query(const char* sql, const Values&... values) {
        Rows rows(prepared(sql));
        (rows.bind(bindable(values)), ...);
        return rows;
    }

    template <class... Values>
    void run(const char* sql, const Values&... values) {
        query(sql, values...).next();
    }

    /// The first column of the first row.
    std::int64_t number(const char* sql);
    std::string text(const char* sql);
    void run_script(const std::string& sql);
    void copy_from(Database& source);

    /// The caller must hold `writing`. It is released whenever the commit waits for the disk or for
    /// a reader. At those moments the file is complete, in either its old state or its new one.
    void commit(std::mutex& writing);

    /// Sets the deadline for waiting for another process's lock.
    void wait_until(std::chrono::steady_clock::time_point deadline) { deadline_ = deadline; }

    bool is_read_only() const;
    /// Where its rollback journal is, while it has one.
    std::string journal_path() const;
    /// The file's count of commits, read without a lock. Zero if the file is too short to have one.
    std::int64_t change_counter() const;

private:
    template <class T>
    static auto bindable(const T& value) {
        using Text =
            std::conditional_t<std::is_convertible_v<T, std::string_view>, std::string_view, T>;
        return static_cast<std::conditional_t<std::is_integral_v<T>, std::int64_t, Text>>(value);
    }

    sqlite3_stmt* prepared(const char* sql);
    bool pause_for_lock() const;

    sqlite3* handle_ = nullptr;
    std::map<const char*, sqlite3_stmt*> statements_;
    std::chrono::steady_clock::time_point deadline_;
};

}  // namespace pegd::sqlite
